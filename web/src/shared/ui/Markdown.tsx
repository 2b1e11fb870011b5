import { memo, type ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import { Link } from 'react-router';
import remarkGfm from 'remark-gfm';
import { fitHeadings } from '@/shared/markdown/headings';
import { linkTarget } from '@/shared/markdown/links';
import styles from './Markdown.module.css';

function Anchor({ href = '', id, children }: { href?: string; id?: string; children?: ReactNode }) {
  const target = href.startsWith('#') ? href : linkTarget(href, location.href);
  if (!target) return children;
  // Links to the API, such as the calendar file, bypass the router.
  return target.startsWith('/') && !target.startsWith('/api/') ? (
    <Link to={target}>{children}</Link>
  ) : (
    <a href={target} id={id} rel="noreferrer">
      {children}
    </a>
  );
}

const COMPONENTS: Components = {
  a: Anchor,
  // A picture from elsewhere would tell its host who reads the page, so it becomes a link.
  img: ({ src, alt }) => <Anchor href={src}>{alt || 'Picture'}</Anchor>,
  input: ({ checked }) => (checked ? '☑' : '☐'),
  table: ({ children }) => (
    <div className={styles.scroller} tabIndex={0} role="group" aria-label="Table">
      <table>{children}</table>
    </div>
  ),
};

interface Props {
  source: string;
  /** The level of the topmost headings. */
  headings?: 2 | 3 | 4;
}

/** Renders a user's Markdown. HTML in it is shown as typed, never interpreted. */
export const Markdown = memo(function Markdown({ source, headings = 2 }: Props) {
  return (
    <div className={styles.prose}>
      <ReactMarkdown
        remarkPlugins={[remarkGfm, [fitHeadings, headings]]}
        components={COMPONENTS}
        urlTransform={(url) => url}
      >
        {source}
      </ReactMarkdown>
    </div>
  );
});
