/** One word of a name, with what its spellings have in common. */
export interface Word {
  /** Spelled one way: `muhamed` for Mohammed. A word in Arabic script keeps its letters. */
  sound: string;
  /** Its consonants, in Latin letters, which is all that Arabic script reliably writes. */
  skeleton: string;
  isArabic: boolean;
}

function lettersOf(pairs: string): Map<string, string> {
  return new Map(pairs.split(' ').map((pair) => [pair.charAt(0), pair.slice(1)]));
}

const TO_LATIN = lettersOf(
  'аa бb вv гg дd еe жj зz иi іi кk лl мm нn оo пp рr сs тt уu фf хkh цts чch шsh щsh ъ ыi ь эe юyu яya ıi łl øo đd ßss æae',
);
/** Persian and Urdu forms, and letters that writers mix up. */
const ARABIC_FORMS = lettersOf('ىي یي ېي ےي ۍي کك ګك گك ةه ۀه ہه ھه ء ـ');
const ARABIC_CONSONANTS = lettersOf(
  'بb پb تt ټt ٹt ثt جj چx حh خk دd ډd ڈd ذd رr ړr ڑr زz ژj سs شx ښx صs ضd طt ظz غj فf قk كk لl مm نn هh',
);

/** In order. `x` stands for sh and ch. */
const SPELLINGS: [RegExp, string][] = [
  [/x/g, 'ks'],
  [/t?sch|t?ch|sh/g, 'x'],
  [/ph/g, 'f'],
  [/d[jz]h?|zh/g, 'j'],
  [/c(?=[eiy])/g, 's'],
  [/kh|ck|[cq]/g, 'k'],
  [/([tdg])h/g, '$1'],
  [/ee|y/g, 'i'],
  [/(?<=[oe])ff$/g, 'v'],
  [/[ovw]/g, 'u'],
  [/(.)\1+/g, '$1'],
  [/(?<=..[aei])h$/g, ''],
];

const ARTICLE = /^([aeu]l|ud|[ae]s|a[drz]|ash|ال)$/;
const FILLER =
  /^(bin|ben|ibn|bint|binti|بن|ابن|بنت|mr|mrs|ms|dr|haji|hajji|mullah|maulavi|the|of|and|for|llc|ltd|limited|co|company|fze|fzco|inc)$/;
const SERVANT = /^([ae]bd+((ou|[aeiou])l*)?|عبد)$/;
/** What ends a compound such as Salah al-Din or Hamd Allah. */
const ENDING = /^([aeu]?d+(i|ee)ne?|[aou]llah?|الدين|الله)$/;

const swap = (text: string, letters: Map<string, string>): string =>
  Array.from(text, (letter) => letters.get(letter) ?? letter).join('');

function wordOf(written: string): Word {
  if (/\p{Script=Arabic}/u.test(written)) {
    const sound = written.replace(/^(عبد)?ال(?!له$)(?=...)/, '$1').replace(/ال(?=دين$)/, '');
    const consonants = Array.from(sound.replace(/ه$/, ''), (letter) =>
      ARABIC_CONSONANTS.get(letter),
    );
    return { sound, skeleton: consonants.join('').replace(/(.)\1+/g, '$1'), isArabic: true };
  }
  const sound = SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), written)
    .replace(/^[ae]bd[aeiu]*l?(?=....)[aeiu]*/, 'abd')
    .replace(/^[ae]l(?=....)/, '');
  const skeleton = sound
    .replace(/[aeiu]/g, '')
    .replaceAll('g', 'j')
    .replaceAll('p', 'b')
    .replace(/(.)\1+/g, '$1');
  return { sound, skeleton, isArabic: false };
}

/** Without articles, titles and "son of". Abdul Rahman and Abd al-Rahman are one word, as Abdulrahman is. */
export function wordsOfName(name: string): Word[] {
  const plain = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'`‘’ʻʼʾʿ]/gu, '');
  const written = swap(swap(plain, TO_LATIN), ARABIC_FORMS).match(/[\p{L}\p{N}]+/gu) ?? [];
  const meant = written.filter((word) => !ARTICLE.test(word) && !FILLER.test(word));
  const joined: string[] = [];
  for (const word of meant.length > 0 ? meant : written) {
    const last = joined.at(-1);
    if (last && (SERVANT.test(last) || ENDING.test(word))) joined.splice(-1, 1, last + word);
    else joined.push(word);
  }
  return joined.map(wordOf);
}
