import { stemmer } from 'stemmer';
import { wordSet } from '../folding.ts';
import type { Language } from '../languages.ts';
import taggerWeights from './tagger-weights.json' with { type: 'json' };

const DETERMINERS = `a an the this that these those each every either neither some any no all both another such
  much many more most few fewer less least several other others own same enough`;
const PRONOUNS = `i me my myself we us our ours ourselves you your yours yourself yourselves he him his himself she
  her hers herself it its itself they them their theirs themselves who whom whose which what whatever whichever
  whoever something anything nothing everything someone anyone everyone somebody anybody everybody nobody none
  one ones`;
const PREPOSITIONS = `about above across after against along amid among amongst around as at before behind below beneath
  beside besides between beyond by despite down during except for from in inside into like near of off on onto out
  outside over per since than through throughout till to toward towards under unlike until up upon versus via vs with
  within without including according regarding`;
const CONJUNCTIONS = `and but or nor so yet although though because if unless whereas whether while whilst when
  whenever where wherever whereby wherein how why`;
const AUXILIARIES = `am is are was were be been being have has had having do does did doing can cannot could may might
  must shall should will would ought 's ain't aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't
  mustn't shouldn't wasn't weren't won't wouldn't i'm i've i'd i'll we're we've we'd we'll you're you've you'd you'll
  he'd he'll she'd she'll it'll they're they've they'd they'll`;
const ADVERBS = `not also again almost already always else even ever here hence however just moreover furthermore never
  nevertheless now often once only otherwise perhaps quite rather still then there thereby therefore thereof therein
  herein hereby hereof hereto hereunder hereinafter thus too very ago etc e.g. i.e. et al cf please yes hi hello`;

const GERMAN = 'und oder nicht ist sind eine einer sich für auf';

export const language: Language = {
  code: 'en',
  functionWords: wordSet(
    [DETERMINERS, PRONOUNS, PREPOSITIONS, CONJUNCTIONS, AUXILIARIES, ADVERBS, GERMAN].join(' '),
  ),
  foreignWords: wordSet(GERMAN),
  falseFriends: wordSet('die den dem des ein mit von'),
  determiners: wordSet('the a an its their his my your our'),
  verbCues: wordSet('to will would can could may must should not also i you he she it we they who which'),
  subjects: wordSet('we they he she'),
  auxiliaries: wordSet(AUXILIARIES),
  singularArticles: wordSet('a an each every'),
  acronyms: wordSet('it us who'),
  connectors: wordSet("of 's"),
  abbreviations: wordSet(
    'mr mrs ms dr prof st mt gen gov sen rep lt col sgt capt rev fig figs eq vs cf approx',
  ),
  calendarWords:
    wordSet(`monday tuesday wednesday thursday friday saturday sunday today tomorrow yesterday tonight
    january february march april june july august september october november december
    jan feb apr jun jul aug sep sept oct nov dec a.m. p.m. pm`),
  afterOpenHyphen: /(?:and|or|to|und|oder)\s/y,
  capitalisesNouns: false,
  compoundJoints: [],
  stem: stemmer,
  taggerWeights,
};
