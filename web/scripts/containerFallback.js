import postcss from 'postcss';

/** Low, since a narrow layout in a wide container is only plain, and the reverse is broken. */
const SHARE_OF_WINDOW = 0.75;

/** Follows each container query with a media query, for Safari 15, which has none. */
export function withContainerFallback(css) {
  const root = postcss.parse(css);
  root.walkAtRules('container', (query) => {
    const [, sign, equal, rems] = /^\(width ([<>])(=?) ([\d.]+)rem\)$/.exec(query.params) ?? [];
    if (!rems) throw query.error('Write a container query as (width >= 40rem).');
    const beyond = equal ? 0 : { '<': -0.001, '>': 0.001 }[sign];
    const params = `screen and (width ${sign}= ${rems / SHARE_OF_WINDOW + beyond}rem)`;
    const fallback = postcss.atRule({ name: 'supports', params: 'not (container-type: size)' });
    query.after(fallback.append(query.clone({ name: 'media', params })));
  });
  return root.toString();
}

/** Vite plugin. */
export const containerFallback = () => ({
  name: 'container-fallback',
  enforce: 'pre',
  transform: { filter: { id: /\.css$/, code: '@container' }, handler: withContainerFallback },
});
