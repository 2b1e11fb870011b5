import { useState } from 'react';
import { NavigationType, useNavigate, useNavigationType } from 'react-router';
import { Button, ButtonLink } from '@/shared/ui/Button';

/** To the screen that led here. Opened by its address, this page has only a likely one. */
export function BackLink({ ofResults }: { ofResults?: boolean }) {
  const navigate = useNavigate();
  // Each choice made here replaces the address, so only the first navigation tells.
  const [arrival] = useState(useNavigationType());
  return arrival === NavigationType.Push ? (
    <Button variant="quiet" onClick={() => void navigate(-1)}>
      Back
    </Button>
  ) : (
    <ButtonLink variant="quiet" to={ofResults ? '/admin/results' : '/admin/scrutineer'}>
      Back to the {ofResults ? 'results' : 'desk'}
    </ButtonLink>
  );
}
