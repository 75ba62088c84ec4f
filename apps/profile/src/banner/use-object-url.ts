import { useEffect, useState } from 'react';

export function useObjectUrl(file: File | null | undefined): string | null {
  const [url, setUrl] = useState<string | null>(null);
  useEffect(() => {
    const made = file ? URL.createObjectURL(file) : null;
    setUrl(made);
    return () => void (made && URL.revokeObjectURL(made));
  }, [file]);
  return url;
}
