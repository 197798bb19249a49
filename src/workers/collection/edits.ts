import { KeyleafError } from '../../errors.ts';
import type { Review } from '../../storage/project/records.ts';
import type { OpenProject } from './open-project.ts';
import type { KnownTopic, TopicName } from './topic-table.ts';
import type { Edit } from './types.ts';

export interface Undo {
  edit: Edit;
  description: string;
  revert(): void;
}

const VERBS = { accept: 'Accept', reject: 'Reject', add: 'Add', reset: 'Reset', ban: 'Ban', unban: 'Allow' };

export function applyEdit(open: OpenProject, edit: Edit): Undo {
  const description =
    edit.kind === 'review'
      ? `Mark as ${edit.reviewed ? '' : 'not '}reviewed`
      : `${VERBS[edit.kind]} “${edit.label.trim()}”`;
  if (edit.kind !== 'review' && !edit.label.trim()) throw new KeyleafError('Type a topic first.');
  if ('place' in edit) {
    const before = open.project.columns.reviews[edit.place];
    open.setReview(edit.place, revise(open, edit, before ?? { reviewed: false, decisions: [] }));
    return { edit, description, revert: () => open.setReview(edit.place, before) };
  }
  const { table } = open.labels;
  const { banned } = open.project.parts.settings;
  const topics = table.shownAs(edit.label);
  const others = banned.filter((name) => !topics.includes(table.get(name)));
  open.setBanned(edit.kind === 'ban' ? [...others, ...topics.map(nameOf)] : others);
  return { edit, description, revert: () => open.setBanned(banned) };
}

function revise({ labels }: OpenProject, edit: Extract<Edit, { place: number }>, review: Review): Review {
  const assigned = labels.of(edit.place);
  if (edit.kind === 'review') {
    const open = edit.reviewed ? assigned.filter(({ status }) => status === 'suggested') : [];
    const accepted = open.map(({ topic }) => ({ ...nameOf(topic), accepted: true }));
    return { reviewed: edit.reviewed, decisions: [...review.decisions, ...accepted] };
  }
  const named = labels.table.shownAs(edit.label);
  const topic = assigned.find((each) => named.includes(each.topic))?.topic ?? named[0];
  if (labels.isBanned(topic)) throw new KeyleafError(`“${topic.label}” is banned. Allow it again first.`);
  const decisions = review.decisions.filter((name) => labels.table.get(name) !== topic);
  if (edit.kind === 'reset') return { reviewed: false, decisions };
  const place = review.decisions.findIndex((name) => labels.table.get(name) === topic);
  const decision = { ...nameOf(topic), accepted: edit.kind !== 'reject' };
  return { ...review, decisions: decisions.toSpliced(place < 0 ? decisions.length : place, 0, decision) };
}

function nameOf({ label, uri }: KnownTopic): TopicName {
  return uri === undefined ? { label } : { label, uri };
}
