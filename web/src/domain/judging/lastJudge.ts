import { Records } from '@/shared/device/records';

export interface LastJudge {
  id: string;
  name: string;
}

const device = new Records(() => localStorage, 'floorcraft.judging.v1.device.');

/** Whose page the installed app opens. */
export const lastJudge = () => device.get<LastJudge>('judge');

export const keepLastJudge = (judge: LastJudge) => device.set('judge', judge);
