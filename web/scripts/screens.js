/** The screens that a phone opens first, by their names in Vite's manifest. */
export const SCREENS = {
  front: 'src/app/HomeScreen.tsx',
  live: 'src/features/live/LiveScreen.tsx',
  judge: 'src/features/judging/JudgeScreen.tsx',
  judgeCode: 'src/features/judgeCode/JudgeCodeScreen.tsx',
  staffFrame: 'src/features/admin/AdminFrame.tsx',
  deck: 'src/features/deck/DeckScreen.tsx',
};

export const MANIFEST = '.vite/manifest.json';

/** Other alphabets are fetched by the page that has them, or fall back to the phone's own fonts. */
const LATIN_FONT = /-latin-(?!ext).*\.woff2$/;

/** Every file that the app needs to show these screens. The entry's own come first. */
export function filesOf(manifest, ...screens) {
  const chunks = new Set();
  function need(name) {
    const chunk = manifest[name];
    if (!chunk) throw new Error(`${name} is not a chunk of the build`);
    if (chunks.has(chunk)) return;
    chunks.add(chunk);
    chunk.imports?.forEach(need);
  }
  ['index.html', ...screens].forEach(need);

  const all = (key) => [...new Set([...chunks].flatMap((chunk) => chunk[key] ?? []))];
  return {
    scripts: all('file'),
    styles: all('css'),
    fonts: all('assets').filter((file) => LATIN_FONT.test(file)),
  };
}

/** A Vite plugin that adds one file to the build, made from the finished manifest and bundle. */
export const emitting = (fileName, make) => ({
  name: fileName,
  generateBundle: {
    order: 'post',
    async handler(_, bundle) {
      const source = await make(JSON.parse(bundle[MANIFEST].source), bundle);
      this.emitFile({ type: 'asset', fileName, source });
    },
  },
});
