import { Link } from 'react-router';
import { socialLinks } from '@/shared/competition/socials';
import { textOf } from './pages';
import { Leaf } from './Leaf';
import { Prose } from './Prose';
import { Quiet } from './Quiet';

export default function RulesScreen() {
  return (
    <Leaf title="Rules">
      {({ contactEmail, socials }, programme) => {
        const text = textOf(programme, 'rules');
        const reachable =
          contactEmail || socialLinks(socials).length > 0 || textOf(programme, 'contact');
        return text ? (
          <Prose text={text} />
        ) : (
          <Quiet>
            No rules have been published here.{' '}
            {reachable && (
              <>
                For eligibility, syllabus or costume, <Link to="/contact">ask the organisers</Link>.
              </>
            )}
          </Quiet>
        );
      }}
    </Leaf>
  );
}
