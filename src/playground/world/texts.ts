// The playground's own words. The bot's are in assets/locales.
import en from '../../../assets/playground/locales/en.json' with { type: 'json' };
import fr from '../../../assets/playground/locales/fr.json' with { type: 'json' };
import zhCN from '../../../assets/playground/locales/zh-CN.json' with { type: 'json' };
import zhTW from '../../../assets/playground/locales/zh-TW.json' with { type: 'json' };

export type Texts = typeof en;

const TEXTS: Record<string, Texts> = { fr, 'zh-CN': zhCN, 'zh-TW': zhTW };

export function textsIn(locale: string): Texts {
  return TEXTS[locale] ?? en;
}
