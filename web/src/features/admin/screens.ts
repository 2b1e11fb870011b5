import type { Schemas } from '@/shared/api/types';

export interface Screen {
  to: string;
  name: string;
  needs: Schemas['Permission'];
  /** An SVG path on a 20 by 20 grid. */
  icon: string;
  /** Needs the whole window, so the sidebar folds into a menu. */
  wide?: boolean;
}

export const SCREEN_GROUPS: { name: string; screens: Screen[] }[] = [
  {
    name: 'Prepare',
    screens: [
      {
        to: '/admin',
        name: 'Dashboard',
        needs: 'organize',
        icon: 'M3 3h5.5v8H3zM11.5 3H17v4h-5.5zM3 14h5.5v3H3zM11.5 10H17v7h-5.5z',
      },
      {
        to: '/admin/setup',
        name: 'Events',
        needs: 'organize',
        icon: 'M7.5 15V4.5L16 3v10.5M7.5 8L16 6.5M7.5 15a2.25 2.25 0 1 1-4.5 0 2.25 2.25 0 0 1 4.5 0M16 13.5a2.25 2.25 0 1 1-4.5 0 2.25 2.25 0 0 1 4.5 0',
      },
      {
        to: '/admin/officials',
        name: 'Officials',
        needs: 'organize',
        icon: 'M14.5 7.5a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0M7 11l-1 6.5 4-2 4 2-1-6.5',
      },
      {
        to: '/admin/eventschedule',
        name: 'Schedule',
        needs: 'officiate',
        icon: 'M3 4.5h14V17H3zM3 8h14M6.5 2.5v3M13.5 2.5v3M6 11h4M9 14h5',
        wide: true,
      },
      {
        to: '/admin/rehearsal',
        name: 'Rehearsal',
        needs: 'organize',
        icon: 'M16.5 10a6.5 6.5 0 1 1-2-4.7M16.5 2.5V6H13M8.5 7.5v5l4-2.5z',
      },
    ],
  },
  {
    name: 'Registration',
    screens: [
      {
        to: '/admin/competitors',
        name: 'Competitors',
        needs: 'organize',
        icon: 'M13 6a3 3 0 1 1-6 0 3 3 0 0 1 6 0M4 17.5a6 6 0 0 1 12 0',
      },
      {
        to: '/admin/fees',
        name: 'Fees',
        needs: 'organize',
        icon: 'M3 3h6.5l8 8-6.5 6.5-8-8zM6.5 6.5h.01',
      },
      {
        to: '/admin/invoices',
        name: 'Invoices',
        needs: 'organize',
        icon: 'M5 2.5h10v15l-2.5-1.5-2.5 1.5L7.5 16 5 17.5zM8 7h4M8 10.5h4',
      },
    ],
  },
  {
    name: 'On the day',
    screens: [
      {
        to: '/admin/frontdesk',
        name: 'Front desk',
        needs: 'organize',
        icon: 'M2.5 15.5h15M4 15.5a6 6 0 0 1 12 0M10 9.5V7M8 7h4',
      },

      {
        to: '/admin/scrutineer',
        name: 'Scrutineer',
        needs: 'officiate',
        icon: 'M7 4H4.5v13.5h11V4H13M7 2.5h6v3H7zM7.5 11.5l2 2 3.5-4',
        wide: true,
      },
      {
        to: '/admin/chairman',
        name: 'Chairman',
        needs: 'officiate',
        icon: 'M10 3v14M6 17h8M4 6h12M4 6l-2 5h4zM16 6l-2 5h4z',
        wide: true,
      },
      {
        to: '/admin/deckcaptain',
        name: 'Deck captain',
        needs: 'marshal',
        icon: 'M3 5l1.5 1.5L7 4M10 5.5h7M3 12l1.5 1.5L7 11M10 12.5h7',
        wide: true,
      },
      {
        to: '/admin/mc',
        name: 'MC',
        needs: 'announce',
        icon: 'M7.5 5a2.5 2.5 0 0 1 5 0v4a2.5 2.5 0 0 1-5 0zM4.5 9a5.5 5.5 0 0 0 11 0M10 14.5v3',
        wide: true,
      },
      {
        to: '/jumbotroncontroller',
        name: 'Jumbotron',
        needs: 'crew',
        icon: 'M2.5 3.5h15v10h-15zM7 17h6M10 13.5V17',
      },
      {
        to: '/admin/results',
        name: 'Results',
        needs: 'officiate',
        icon: 'M6 3h8v5a4 4 0 0 1-8 0zM6 4.5H3c0 2.5 1 4 3 4M14 4.5h3c0 2.5-1 4-3 4M10 12v5M6.5 17h7',
      },
      {
        to: '/print-sheets',
        name: 'Print',
        needs: 'officiate',
        icon: 'M5.5 7V2.5h9V7M5.5 14h-3V7h15v7h-3M5.5 11.5h9v6h-9z',
      },
    ],
  },
  {
    name: 'Manage',
    screens: [
      {
        to: '/admin/staff',
        name: 'Staff',
        needs: 'organize',
        icon: 'M10.5 6.5a3 3 0 1 1-6 0 3 3 0 0 1 6 0M2 17a5.5 5 0 0 1 11 0M13 3.7a3 3 0 0 1 0 5.6M15 12.5a5 5 0 0 1 3 4.5',
      },
      {
        to: '/admin/settings',
        name: 'Settings',
        needs: 'organize',
        icon: 'M3 6h8M15 6h2M3 14h2M9 14h8M15 6a2 2 0 1 1-4 0 2 2 0 0 1 4 0M9 14a2 2 0 1 1-4 0 2 2 0 0 1 4 0',
      },
      {
        to: '/admin/mail',
        name: 'Mail',
        needs: 'organize',
        icon: 'M2.5 4.5h15v11h-15zM2.5 5l7.5 6 7.5-6',
      },
      {
        to: '/admin/audit',
        name: 'Audit log',
        needs: 'organize',
        icon: 'M17 10a7 7 0 1 1-14 0 7 7 0 0 1 14 0M10 6v4l2.5 2',
      },
    ],
  },
];
