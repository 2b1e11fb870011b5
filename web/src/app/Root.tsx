import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import { Failures } from '@/shared/form/Failures';
import { UnsavedGuard } from '@/shared/form/UnsavedGuard';

/** Around every page of every host. */
export function Root({ children = <Outlet /> }: { children?: ReactNode }) {
  return (
    <>
      {children}
      <Failures />
      <UnsavedGuard />
    </>
  );
}
