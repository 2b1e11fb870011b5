import { Button } from '@/shared/ui/Button';
import { type Provider, PROVIDER_NAMES } from './providers';
import styles from './signIn.module.css';

interface Props {
  providers: Provider[];
  onChoose: (provider: Provider) => void;
}

export function ProviderButtons({ providers, onChoose }: Props) {
  if (providers.length === 0) return null;
  return (
    <div className={styles.providers}>
      {providers.map((provider) => (
        <Button key={provider} onClick={() => onChoose(provider)}>
          <span className="visually-hidden">Continue with</span> {PROVIDER_NAMES[provider]}
        </Button>
      ))}
    </div>
  );
}

/** A rule with a few words in it, between two ways of doing one thing. */
export function Or({ children = 'or' }: { children?: string }) {
  return <p className={styles.or}>{children}</p>;
}
