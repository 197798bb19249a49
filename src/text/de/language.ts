import { wordSet } from '../folding.ts';
import type { Language } from '../languages.ts';
import { asKeyword } from './keyword-form.ts';
import taggerWeights from './tagger-weights.json' with { type: 'json' };

/** Each stem with each ending of `dieser`. */
function declined(stems: string): string {
  return stems.replace(/\S+/g, (stem) =>
    ['e', 'em', 'en', 'er', 'es'].map((ending) => stem + ending).join(' '),
  );
}

const DETERMINERS = `der die das des dem den ein kein mein dein sein ihr unser euer am ans beim im ins vom zum zur
  ${declined('ein kein mein dein sein ihr unser eur dies jen jed')}`;
const QUANTIFIERS = `all viel wenig mehr manch solch welch etwas nichts genug mehrere mehreren mehrerer
  ${declined('all viel wenig manch solch welch einig ander beid jeglich meist selb')}
  derselbe dieselbe dasselbe denselben demselben derselben`;
const SUBJECTS = 'ich du er wir man';
const PRONOUNS = `${SUBJECTS} sie es mich mir dich dir sich ihn ihm ihnen uns euch wer wen wem wessen was dessen deren denen
  dies jemand niemand einander selbst 's`;
const PREPOSITIONS = `ab an auf aufs aus außer außerhalb bei bis durch entlang für fürs gegen gegenüber gemäß hinter in innen
  innerhalb mit nach neben ohne per pro samt seit statt trotz über um ums unter von vor während wegen zu zwischen
  aufgrund anhand angesichts bezüglich hinsichtlich infolge mittels zufolge`;
const CONJUNCTIONS = `und oder aber sondern denn doch jedoch sowie sowohl weder noch entweder als wie dass ob obwohl weil wenn
  falls indem nachdem bevor sobald sodass damit wo wann warum weshalb wieso wobei wodurch womit bzw beziehungsweise`;
// `waren` and `würde` are missing because they are nouns too.
const AUXILIARIES = `bin bist ist sind seid war warst sei seien wäre wären gewesen habe hast hat habt haben hatte hatten hätte
  hätten gehabt werde wirst wird werden wurde wurden würden worden geworden kann kannst können konnte konnten könnte
  könnten könne muss musst müssen musste mussten müsste müssten müsse soll sollen sollte sollten solle will willst wollen
  wollte wollten wolle darf dürfen durfte dürfte dürften mag möchte möchten`;
const ADVERBS = `nicht auch nur schon sehr so also da dann dort hier nun jetzt immer nie oft wieder bereits etwa eher ja nein
  zwar sogar sonst außerdem zudem daher darum deshalb deswegen dennoch trotzdem allerdings dabei dadurch dafür dagegen
  danach daran darauf daraus darin darüber darunter davon davor dazu hierbei hierzu hierfür somit bitte hallo usw etc ca
  vgl z.b. d.h. u.a.`;
const ENGLISH = 'the and of with from that this is are to for';

/** What follows a stem of five letters or more in `Politik` and `politisch`, `digital` and `Digitalisierung`. */
const DERIVATION =
  /(?<=.{5})(?:is)?(?:ierung|ieren|iert|ation|ität|ismus|istisch|ist|ung|isch|lich|ik|iker|ie|keit|heit|erin|er|en|e)$/;

export const language: Language = {
  code: 'de',
  functionWords: wordSet(
    [DETERMINERS, QUANTIFIERS, PRONOUNS, PREPOSITIONS, CONJUNCTIONS, AUXILIARIES, ADVERBS, ENGLISH].join(' '),
  ),
  foreignWords: wordSet(ENGLISH),
  falseFriends: new Set(),
  determiners: wordSet(DETERMINERS),
  verbCues: wordSet(`${SUBJECTS} sie es zu nicht`),
  // A German clause can put its object straight after these.
  subjects: new Set(),
  singularArticles: new Set(),
  auxiliaries: wordSet(AUXILIARIES),
  acronyms: wordSet('mit'),
  connectors: new Set(),
  abbreviations: wordSet('dr prof st hl nr abs art bzw ca vgl mio mrd evtl ggf inkl sog'),
  calendarWords:
    wordSet(`montag dienstag mittwoch donnerstag freitag samstag sonnabend sonntag heute gestern uhr
    januar jänner februar märz april mai juni juli august september oktober november dezember`),
  afterOpenHyphen: /(?:und|oder|bzw\.|sowie|bis|als|wie|and|or)\s/y,
  capitalisesNouns: true,
  compoundJoints: ['', 's', 'n', 'en', 'es', 'e', 'er'],
  stem: (lemma) => lemma.replace(DERIVATION, ''),
  asKeyword,
  taggerWeights,
};
