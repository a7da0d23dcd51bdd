export async function compilePacks() {}
