import { test } from "vitest";
import { playRandomTables } from "./invariants.js";

// The sequences are split over two files so that they run on two cores.
test("500 more random sequences keep the invariants", () => playRandomTables(2, 500), 300_000);
