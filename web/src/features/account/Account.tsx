import { useQuery } from '@tanstack/react-query';
import { signInOptionsQuery } from '@/domain/signIn/queries';
import { queries } from '@/shared/api/queries';
import { PageHeading, Section } from '@/shared/ui/Page';
import { Awaiting } from '@/shared/ui/States';
import styles from './account.module.css';
import { Deletion } from './Deletion';
import { Address, Name } from './Details';
import { Identity } from './Identity';
import { Password } from './Password';
import { SecondFactor } from './SecondFactor';
import { Sessions } from './Sessions';
import { Settings } from './Setting';

export function Account() {
  const details = queries.useQuery('get', '/api/v1/account');
  const offered = useQuery(signInOptionsQuery).data?.providers ?? [];
  const account = details.data;
  if (!account) return <Awaiting query={details} />;
  // One that the platform has stopped offering can still be unlinked.
  const providers = new Set([...offered, ...account.identities.map(({ provider }) => provider)]);

  return (
    <div className={styles.page}>
      <PageHeading title="Your account">Who you are, and how you sign in.</PageHeading>
      <Section title="You">
        <Settings>
          <Name account={account} />
          <Address account={account} />
        </Settings>
      </Section>
      <Section title="Signing in">
        <Settings>
          <Password account={account} />
          {[...providers].map((provider) => (
            <Identity key={provider} provider={provider} account={account} />
          ))}
        </Settings>
      </Section>
      <Section title="Second step">
        <Settings>
          <SecondFactor account={account} />
        </Settings>
      </Section>
      <Sessions />
      <Section title="Leaving">
        <Settings>
          <Deletion email={account.email} />
        </Settings>
      </Section>
    </div>
  );
}
