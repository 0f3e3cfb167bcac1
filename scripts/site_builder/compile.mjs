// Runs compile.py in Pyodide, since bytecode fits only the Python that made it.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// With a fixed seed, the same sources give the same files.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/build", process.cwd());
try {
  await pyodide.runPythonAsync(readFileSync("compile.py", "utf8") + "\nawait main()");
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
process.exit(0);
