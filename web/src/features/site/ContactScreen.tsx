import { socialLinks } from '@/domain/competition/socials';
import { ButtonAnchor } from '@/shared/ui/Button';
import { textOf } from './pages';
import { Card } from './Card';
import { InfoPage } from './InfoPage';
import { mailto } from './mailto';
import { Organizers } from './Organizers';
import { Prose } from './Prose';
import { Placeholder } from './Placeholder';
import styles from './site.module.css';

export default function ContactScreen() {
  return (
    <InfoPage title="Contact">
      {({ contactEmail, socials }, programme) => {
        const text = textOf(programme, 'contact');
        const links = socialLinks(socials);
        const reachable = Boolean(contactEmail) || links.length > 0;
        return (
          <>
            {reachable && (
              <Card label="Reach the organisers">
                {contactEmail && (
                  <p className={styles.fact}>
                    <a href={mailto(contactEmail)}>{contactEmail}</a>
                  </p>
                )}
                <div className={styles.actions}>
                  {links.map(({ name, href }) => (
                    <ButtonAnchor key={name} href={href} size="small">
                      {name}
                    </ButtonAnchor>
                  ))}
                </div>
              </Card>
            )}
            <Prose text={text} />
            {!reachable && !text && (
              <Placeholder>No contact details have been published.</Placeholder>
            )}
            {programme.organizers.length > 0 && (
              <div className={styles.column}>
                <Organizers organizers={programme.organizers} />
              </div>
            )}
          </>
        );
      }}
    </InfoPage>
  );
}
