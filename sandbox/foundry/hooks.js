/** Handlers are never awaited, and one that throws does not stop the rest. */
export function installHooks(client) {
  const events = {};
  let lastId = 0;

  function run(entry, args) {
    if (entry.once) Hooks.off(entry.hook, entry.id);
    const fail = (error) => client.fail(`Error in hook ${entry.hook}:`, error);
    try {
      const result = entry.fn(...args);
      if (result instanceof Promise) result.catch(fail);
      return result;
    } catch (error) {
      fail(error);
    }
  }

  const Hooks = {
    events,
    on(hook, fn, { once = false } = {}) {
      events[hook] = [...(events[hook] ?? []), { hook, fn, once, id: ++lastId }];
      return lastId;
    },
    once: (hook, fn) => Hooks.on(hook, fn, { once: true }),
    off(hook, idOrFn) {
      events[hook] = events[hook]?.filter(({ id, fn }) => id !== idOrFn && fn !== idOrFn);
    },
    call: (hook, ...args) => (events[hook] ?? []).every((entry) => run(entry, args) !== false),
    callAll(hook, ...args) {
      for (const entry of events[hook] ?? []) run(entry, args);
      return true;
    },
    onError: (location, error) => client.fail(location, error),
  };
  client.globals.Hooks = Hooks;
}
