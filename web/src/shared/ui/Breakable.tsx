import { Fragment } from 'react';
import styles from './Breakable.module.css';

/** Browsers take "Waltz/Tango/Foxtrot" for one word, and would break it wherever the line ends. */
export function Breakable({ children }: { children: string }) {
  return children.split('/').map((part, index) => (
    <Fragment key={index}>
      {index > 0 && (
        <>
          /<span className={styles.lineBreak} />
        </>
      )}
      {part}
    </Fragment>
  ));
}
