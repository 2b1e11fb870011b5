import { Link } from 'react-router';
import { socialLinks } from '@/domain/competition/socials';
import { textOf } from './pages';
import { InfoPage } from './InfoPage';
import { Prose } from './Prose';
import { Placeholder } from './Placeholder';

export default function RulesScreen() {
  return (
    <InfoPage title="Rules">
      {({ contactEmail, socials }, programme) => {
        const text = textOf(programme, 'rules');
        const reachable =
          contactEmail || socialLinks(socials).length > 0 || textOf(programme, 'contact');
        return text ? (
          <Prose text={text} />
        ) : (
          <Placeholder>
            No rules have been published here.{' '}
            {reachable && (
              <>
                For eligibility, syllabus or costume, <Link to="/contact">ask the organisers</Link>.
              </>
            )}
          </Placeholder>
        );
      }}
    </InfoPage>
  );
}
