import { useQuery } from '@tanstack/react-query';
import { useCompetition } from '@/domain/competition/queries';
import { socialLinks } from '@/domain/competition/socials';
import { siteQuery } from '@/domain/site/site';
import { Ornament } from '@/shared/ui/Ornament';
import styles from './chrome.module.css';

export function Footer() {
  const competition = useCompetition().data;
  const site = useQuery(siteQuery).data;
  const links = competition ? socialLinks(competition.socials) : [];
  return (
    <footer className={styles.footer}>
      <Ornament />
      {links.length > 0 && (
        <ul className={styles.links}>
          {links.map(({ name, href }) => (
            <li key={name}>
              <a href={href} rel="noreferrer">
                {name}
              </a>
            </li>
          ))}
        </ul>
      )}
      <p>
        Powered by <a href={site?.platformUrl}>Floorcraft</a>
        {site?.communityUrl && (
          <>
            {' · '}
            <a href={site.communityUrl} rel="noreferrer">
              Community chat
            </a>
          </>
        )}
      </p>
    </footer>
  );
}
