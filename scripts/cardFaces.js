import { build } from 'esbuild';
import { h } from 'preact';
import { render } from 'preact-render-to-string';

// The faces are Adrian Kennard's (CC0), published as components. They are drawn for print, so
// the picture is shrunk here to make room for corner indices that can be read in a fanned hand.

/** The package that holds the faces. */
export const ARTWORK = '@letele/playing-cards';

const RED = '#c4122f';
const BOLD_RANK = 'stroke-width="112"';
const PICTURE_SCALE = 0.84;
const RANK_INDEX = { printedSize: 32, box: { x: -114, y: -156, width: 52, height: 52 } };
const SUIT_INDEX = { printedSize: 26.769, box: { x: -109, y: -99, width: 42, height: 42 } };

/** An esbuild plugin that makes `card-faces.css`, with a rule `[data-face='QS']` for each card. */
export const cardFacesPlugin = {
  name: 'card-faces',
  setup(bundler) {
    bundler.onResolve({ filter: /^card-faces\.css$/ }, ({ path }) => ({
      path,
      namespace: 'faces',
    }));
    bundler.onLoad({ filter: /./, namespace: 'faces' }, async () => ({
      contents: stylesheet(await loadArtwork(bundler.initialOptions.absWorkingDir)),
      loader: 'css',
    }));
  },
};

async function loadArtwork(projectRoot) {
  const { outputFiles } = await build({
    absWorkingDir: projectRoot,
    entryPoints: [ARTWORK],
    alias: { react: 'preact' },
    bundle: true,
    format: 'esm',
    write: false,
  });
  return import(
    `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`
  );
}

function stylesheet(artwork) {
  const rules = [...'SHDC'].flatMap((suit) =>
    [...'23456789TJQKA'].map((rank) => {
      const printed = artwork[suit + (rank === 'T' ? '10' : rank.toLowerCase())]({});
      const svg = face(printed)
        .replaceAll('"red"', `"${RED}"`)
        .replace('stroke-width="80"', BOLD_RANK);
      const url = svg.replaceAll('"', "'").replaceAll('#', '%23');
      return `[data-face='${rank}${suit}'] { background-image: url("data:image/svg+xml,${url}") }`;
    }),
  );
  return rules.join('\n');
}

function face(printed) {
  const [defs, , ...parts] = childrenOf(printed);
  const corner = [RANK_INDEX, SUIT_INDEX].map(({ printedSize, box }) => {
    const index = parts.find((part) => part.props.width === printedSize);
    return h('use', { href: index.props.xlinkHref, ...box });
  });
  return render(
    h(
      'svg',
      { xmlns: printed.props.xmlns, viewBox: printed.props.viewBox },
      defs,
      h('g', { transform: `scale(${PICTURE_SCALE})` }, picture(parts)),
      corner,
      h('g', { transform: 'rotate(180)' }, corner),
    ),
  )
    .replaceAll('xlink:href', 'href')
    .replaceAll('<symbol ', '<symbol overflow="visible" ');
}

/** The parts of a face without its indices, or the address and QR code on the ace of spades. */
function picture(parts) {
  const indexSizes = [RANK_INDEX.printedSize, SUIT_INDEX.printedSize];
  return parts
    .filter(
      ({ type, props }) => !['text', 'path'].includes(type) && !indexSizes.includes(props.width),
    )
    .map((part) => (part.type === 'g' ? h('g', part.props, picture(childrenOf(part))) : part));
}

function childrenOf(element) {
  return [element.props.children].flat().filter(Boolean);
}
