import type { Cues } from '../detection.ts';

export const cues: Cues = {
  words: `der das dem und ist sind nicht mit von vom für auf aus bei beim nach zu zum zur im ein eine einer einen einem
    eines sich sie wir ich auch wird werden wurde wurden über gegen durch dass oder aber wie vor noch nur mehr kein
    keine haben soll unter zwischen ohne neue diese ihre`,
  spelling:
    /[äöüß]|\b(?:die|den|des)\b|\b(?:zw|pf)|\B(?:sch|cht|tz)|(?:ung|[hk]eit|lich|isch|schaft)(?:e[nmrs]?)?\b|ungs|[bdgklrtz]en\b|ik\b/gi,
};
