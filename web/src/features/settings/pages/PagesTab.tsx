import { Link, useSearchParams } from 'react-router';
import { useProgramme } from '@/domain/competition/publicSite';
import { useDraftNames } from '@/shared/form/drafts';
import { Awaiting } from '@/shared/ui/States';
import { PAGES } from './outlines';
import { PageEditor } from './PageEditor';
import styles from './pages.module.css';
import { draftName } from './usePageForm';

export function PagesTab() {
  const programme = useProgramme();
  const drafts = useDraftNames();
  const [params] = useSearchParams();
  const pageOf = (key: string) => programme.data?.pages.find((page) => page.key === key);
  const open = PAGES.find(({ key }) => key === params.get('page')) ?? PAGES[0];
  const page = pageOf(open.key);
  if (!page) return <Awaiting query={programme} />;

  return (
    <>
      <nav aria-label="Pages" className={styles.pages}>
        {PAGES.map(({ key, name }) => {
          const saved = pageOf(key)?.markdown.trim() ? 'Published' : 'Empty';
          const state = drafts.includes(draftName(key)) ? 'Unsaved' : saved;
          return (
            <Link
              key={key}
              to={`?tab=pages&page=${key}`}
              replace
              aria-current={key === open.key ? 'page' : undefined}
            >
              {name} <span data-state={state}>{state}</span>
            </Link>
          );
        })}
      </nav>
      <PageEditor key={open.key} kind={open} page={page} />
    </>
  );
}
