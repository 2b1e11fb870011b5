import { type ReactNode, useId } from 'react';
import styles from './FormSection.module.css';

interface Props {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

/** A titled part of a dancer's form or file. What is inside it is laid out by its width. */
export function FormSection({ title, action, children }: Props) {
  const id = useId();
  return (
    <div role="group" aria-labelledby={id} className={styles.part}>
      <div className={styles.head}>
        <h2 id={id}>{title}</h2>
        {action}
      </div>
      {children}
    </div>
  );
}
