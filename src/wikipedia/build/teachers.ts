import type { LanguageCode } from '../../text/languages.ts';
import type { Teacher } from '../../text/teacher.ts';

/** Listed here, and not with the languages, so that the page's bundle never holds them. */
export const TEACHERS: Record<LanguageCode, () => Promise<{ teacher: Teacher }>> = {
  en: () => import('../../text/en/teacher.ts'),
  de: () => import('../../text/de/teacher.ts'),
};
