export function whatsappLink(phone: string, message?: string): string {
  return `https://wa.me/${phone.replace(/\D/g, '')}${message ? `?text=${encodeURIComponent(message)}` : ''}`
}
