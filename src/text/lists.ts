/** An empty list that V8 already takes for one of objects. With `[]`, each new analyzer would discard the compiled code. */
export function objectList<Item extends object>(): Item[] {
  const list: unknown[] = [undefined];
  list.pop();
  return list as Item[];
}
