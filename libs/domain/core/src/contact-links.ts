const digitsOf = (phone: string): string => phone.replace(/\D/g, '');

/** Phone numbers are stored in their international form, which both kinds of link need. */
export function callLink(phone: string): string {
  return `tel:+${digitsOf(phone)}`;
}

export function whatsAppLink(phone: string, greeting?: string): string {
  return `https://wa.me/${digitsOf(phone)}${greeting ? `?text=${encodeURIComponent(greeting)}` : ''}`;
}

export function emailLink(email: string, subject?: string): string {
  return `mailto:${email}${subject ? `?subject=${encodeURIComponent(subject)}` : ''}`;
}

/** Opens the phone's own maps app, where it has Google's. `destination` is an address or `latitude,longitude`. */
export function directionsLink(destination: string): string {
  return `https://www.google.com/maps/dir/?api=1&destination=${encodeURIComponent(destination)}`;
}
