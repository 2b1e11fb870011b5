import { api, unwrap } from '@/shared/api/client';
import { refetch } from '@/shared/api/queries';
import type { Schemas } from '@/shared/api/types';

export type School = Schemas['School'];
type Naming = Pick<School, 'name' | 'aliases'>;

export const schoolsChanged = () => refetch('/api/v1/schools');

const at = ({ id }: School) => ({ path: { schoolId: id } });

export const addSchool = ({ name, aliases }: Naming) =>
  unwrap(api.POST('/api/v1/schools', { body: { name, aliases } }));

export const deleteSchool = (school: School) =>
  unwrap(api.DELETE('/api/v1/schools/{schoolId}', { params: at(school) }));

export const restoreSchool = (school: School) =>
  unwrap(api.POST('/api/v1/schools/{schoolId}/restore', { params: at(school) }));

export const editSchool = (school: School, body: Schemas['SchoolPatch']) =>
  unwrap(api.PATCH('/api/v1/schools/{schoolId}', { params: at(school), body }));

export function mergeSchool(school: School, intoSchoolId: string, reason?: string) {
  const body = { intoSchoolId, reason };
  return unwrap(api.POST('/api/v1/schools/{schoolId}/merge', { params: at(school), body }));
}
