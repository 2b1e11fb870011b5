import { useParams } from 'react-router';
import { PlatformFrame } from '@/domain/platform/PlatformFrame';
import { isRefusal } from '@/shared/api/problem';
import { queries } from '@/shared/api/queries';
import { ButtonLink } from '@/shared/ui/Button';
import { Page } from '@/shared/ui/Page';
import { Awaiting, Empty } from '@/shared/ui/States';
import { Masthead } from './Masthead';
import { Placings } from './placings/Placings';
import { Points } from './points/Points';
import { useTab } from './useTab';

const TABS = { placings: 'Placings', points: 'Points' };

/** The page that a dancer shares. */
export default function DancerScreen() {
  const { accountId = '' } = useParams();
  const query = queries.useQuery('get', '/api/v1/dancers/{accountId}', {
    params: { path: { accountId } },
  });
  const [tab, tabs] = useTab(TABS);
  const refused = isRefusal(query.error);
  const dancer = refused ? undefined : query.data;

  return (
    <PlatformFrame title={dancer?.name ?? 'Dancer’s record'}>
      <Page narrow>
        {refused ? (
          <Empty
            as="h1"
            title="There is no public record here"
            action={<ButtonLink to="/">See the competitions</ButtonLink>}
          >
            The dancer may keep theirs private, or the link may be incomplete.
          </Empty>
        ) : !dancer ? (
          <Awaiting query={query} />
        ) : (
          <>
            <Masthead eyebrow="Dancer’s record" {...dancer} results={dancer.record.results} />
            {dancer.record.results.length === 0 ? (
              <Empty title="No placings yet">They appear here as they are announced.</Empty>
            ) : (
              <>
                {tabs}
                {tab === 'placings' && <Placings results={dancer.record.results} />}
                {tab === 'points' && <Points {...dancer.record} />}
              </>
            )}
          </>
        )}
      </Page>
    </PlatformFrame>
  );
}
