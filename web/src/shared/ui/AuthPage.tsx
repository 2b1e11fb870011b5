import type { ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './AuthPage.module.css';
import { useTitle } from './useTitle';

interface Props {
  /** The site's name, shown as a link to its front page. */
  brand: string;
  title: string;
  note?: ReactNode;
  /** Left out when the children bring their own form, or need none. */
  onSubmit?: () => void;
  children: ReactNode;
}

/** The layout of a sign-in page: one short form under the site's name. */
export function AuthPage({ brand, title, note, onSubmit, children }: Props) {
  useTitle(title);
  return (
    <div className={styles.screen}>
      <Link to="/" className={styles.brand}>
        {brand}
      </Link>
      {onSubmit ? (
        <form
          className={styles.form}
          onSubmit={(event) => {
            event.preventDefault();
            onSubmit();
          }}
        >
          <h1>{title}</h1>
          {children}
        </form>
      ) : (
        <div className={styles.form}>
          <h1>{title}</h1>
          {children}
        </div>
      )}
      {note && <p className={styles.note}>{note}</p>}
    </div>
  );
}
