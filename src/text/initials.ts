const FOREIGN = 'АБВГҐДЂЕЄЖЗИІЈКЛЉМНЊОПРСТЋУФХЦЧЏШЩЫЭЮЯΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩŁØĐÆŒÞ';
const LATIN = 'ABVGGDDEEZZIIJKLLMNNOPRSTCUFHCCDSSYEYYAVGDEZITIKLMNXOPRSTYFCPOLODAOT';

/** The first character under each letter, in a dictionary that is sorted by pinyin. */
const FIRST_IN_PINYIN = [...'吖八嚓咑妸发旮哈丌咔垃呣拏喔妑七呥仨他屲夕丫帀'];
const PINYIN = 'ABCDEFGHJKLMNOPQRSTWXYZ';

let byPinyin: Intl.Collator | undefined;

function latinOf(character: string): string {
  if (!/\p{sc=Han}/u.test(character)) return LATIN[FOREIGN.indexOf(character)] ?? character;
  byPinyin ??= new Intl.Collator('zh-u-co-pinyin');
  const { compare } = byPinyin;
  return PINYIN[FIRST_IN_PINYIN.findLastIndex((first) => compare(first, character) <= 0)] ?? '';
}

/** A name in capitals from A to Z, one for each character that has one: Дима is DIMA, and 小明 is XM. */
export function initialsOf(name: string): string[] {
  return [...name.normalize('NFKD').toUpperCase()].map(latinOf).filter((letter) => /[A-Z]/.test(letter));
}
