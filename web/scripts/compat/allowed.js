// What the oldest browsers lack and the app uses all the same, each with why that does no harm.

/** In our own scripts, and so in the build. Each is used only where the browser has it. */
export const OURS = [
  'Document.exitFullscreen',
  'Document.fullscreenElement',
  'Document.fullscreenEnabled',
  'Element.requestFullscreen',
  'Navigator.userActivation',
  'Navigator.vibrate',
  'Navigator.wakeLock',
  'UserActivation.hasBeenActive',
  'WakeLock.request',
  'WakeLockSentinel.release',
];

/** In the build alone. */
export const LIBRARIES = [
  // React looks before it uses these.
  'Document.startViewTransition',
  'Navigator.connection',
  'navigation',
  'setImmediate',
  // React's and unified's own `use`. The build has no types to tell them apart.
  'AsyncDisposableStack.use',
];

/** A property named alone is allowed with any value. */
export const STYLES = [
  // containerFallback.js gives each query a stand-in.
  '@container',
  'container-type',
  // holdStill.ts does its work.
  'overscroll-behavior',
  // They only save time.
  'contain-intrinsic-height',
  'contain-intrinsic-size',
  'content-visibility',
  // A browser without them has no mouse, forced colors, scroll anchoring or text inflation to tend.
  '(forced-colors)',
  '-webkit-tap-highlight-color',
  'cursor',
  'forced-color-adjust',
  'overflow-anchor',
  'resize',
  'text-size-adjust',
  // Grids have them. Only a flex box lacks them.
  'align-content: start',
  'place-content: end',
  'place-content: start',
  'place-items: start',
  // Polish, without which a page looks a little plainer.
  '@page',
  'break-after: avoid',
  'break-before: avoid',
  'field-sizing',
  'overflow: clip',
  'scrollbar-gutter',
  'text-align-last',
  'text-wrap',
  'user-select: all',
];
