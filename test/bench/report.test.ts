import { expect, test } from 'vitest';
import { atLeast, atMost, isSelected, withRows } from './report.ts';

test('a run rewrites its own rows and leaves the rest of the page', () => {
  const section = {
    id: 's',
    headings: ['Row', 'Figure'],
    rows: [{ name: 'a' }, { name: 'b' }, { name: 'c' }],
  };
  const page = 'Before\n<!-- s -->\n| a | 1 |\n| b | 2 |\n| gone | 3 |\n<!-- /s -->\nAfter';
  expect(withRows(page, section, new Map([['b', ['$1']]])).replace(/ +/g, ' ')).toBe(
    'Before\n<!-- s -->\n\n| Row | Figure |\n| --- | ------- |\n| a | 1 |\n| b | $1 |\n| c | not run |\n\n<!-- /s -->\nAfter',
  );
  expect(() => withRows('', section, new Map())).toThrow('markers');
});

test('a miss is judged before rounding', () => {
  expect(atLeast(37.96, 38)).toEqual(['38.0 **miss**', '38']);
  expect(atLeast(2, 2, '×')).toEqual(['2.00×', '2×']);
  expect(atLeast(undefined, 2)).toEqual(['not run', '2']);
  expect(atMost(31, 30, ' ms')).toEqual(['31.0 ms **miss**', 'at most 30 ms']);
});

test('a row needs every word of some filter', () => {
  expect(isSelected('curve', '`phrases`, inspec', ['kdd', 'Curve inspec'])).toBe(true);
  expect(isSelected('curve', '`phrases`, inspec', ['curve kdd'])).toBe(false);
});
