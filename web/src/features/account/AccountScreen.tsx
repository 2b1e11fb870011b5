import { PlatformFrame } from '@/domain/platform/PlatformFrame';
import { Account } from './Account';

export default function AccountScreen() {
  return (
    <PlatformFrame title="Your account">
      <Account />
    </PlatformFrame>
  );
}
