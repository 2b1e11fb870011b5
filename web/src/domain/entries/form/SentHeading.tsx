import { useEffect, useRef } from 'react';

/** Heads what replaces a sent form, and takes the focus from the button that has gone. */
export function SentHeading({ children }: { children: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    window.scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <>
      <p className="eyebrow">One step left</p>
      <h2 ref={heading} tabIndex={-1}>
        {children}
      </h2>
    </>
  );
}
