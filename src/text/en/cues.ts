import type { Cues } from '../detection.ts';

export const cues: Cues = {
  words: `the of and to is are for with that this from by it its on at as be been has have had were not but or which
    their they he she we you his would can said says than about after into how what why who when new vs`,
  spelling:
    /\b(?:th[aeiour]|wh|sh)|(?:ing|[^i]ed|ly|ty|ies|tions|ous|ight|ness|[nr]ce)\b|[aeo]y\b|ea[cdkmv]|oo|ow/gi,
};
