import type { Schemas } from '@/shared/api/types';

/** Organizers type an address, with or without https://, or a handle, with or without @. */
function address(typed: string | null | undefined, site = ''): string | null {
  const text = typed?.trim();
  if (!text) return null;
  if (/^https?:\/\//i.test(text)) return text;
  if (!site || text.includes('/')) return `https://${text}`;
  return `https://${site}/${encodeURIComponent(text.replace(/^@/, ''))}`;
}

export function socialLinks({ website, facebook, instagram }: Schemas['Competition']['socials']) {
  return [
    { name: 'Website', href: address(website) },
    { name: 'Facebook', href: address(facebook, 'www.facebook.com') },
    { name: 'Instagram', href: address(instagram, 'www.instagram.com') },
  ].flatMap(({ name, href }) => (href ? [{ name, href }] : []));
}
