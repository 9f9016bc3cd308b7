// Loaded before the command, with --require. Writes what the models took to the file that RELATUM_PROBE names.

const fs = require("node:fs");
const path = require("node:path");
const native = require("onnxruntime-node/dist/binding.js");

/** One call in this many is kept and run again under the runtime's profiler, which tells its shapes. */
const SAMPLED = 25;

const report = process.env.RELATUM_PROBE;
const schedule = fs.openSync("/proc/thread-self/schedstat");
const scratch = Buffer.alloc(64);

/** Of this thread alone: on one core, the compiler's threads interrupt the models. */
function threadSeconds() {
  // This makes the kernel bring its count up to date.
  process.cpuUsage();
  return Number.parseInt(scratch.latin1Slice(0, fs.readSync(schedule, scratch, 0, 64, 0)), 10) / 1e9;
}

function processSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

const Session = native.binding.InferenceSession;
const models = [];
let start;

function TimedSession() {
  const session = new Session();
  const model = { calls: 0, seconds: 0, sampleSeconds: 0, samples: [] };
  models.push(model);
  const loadModel = (...loaded) => {
    model.loaded = loaded;
    Session.prototype.loadModel.apply(session, loaded);
  };
  const run = (...call) => {
    start ??= processSeconds();
    const before = threadSeconds();
    const results = Session.prototype.run.apply(session, call);
    const seconds = threadSeconds() - before;
    model.seconds += seconds;
    if (++model.calls % SAMPLED === 2) {
      model.sampleSeconds += seconds;
      const copied = ([name, { type, dims, data }]) => [name, { type, dims, data: data.slice(), location: "cpu" }];
      model.samples.push([Object.fromEntries(Object.entries(call[0]).map(copied)), ...call.slice(1)]);
    }
    return results;
  };
  return Object.defineProperties(session, { loadModel: { value: loadModel }, run: { value: run } });
}
native.binding = Object.create(native.binding, { InferenceSession: { value: TimedSession } });

const product = (dims) => dims.reduce((a, b) => a * b, 1);

/** A multiplication and an addition for each use of an int8 weight. Activations and float work count for nothing. */
function operationsOf({ op_name: kind, input_type_shape: inputs, output_type_shape: outputs }) {
  const shape = ([first]) => Object.values(first)[0];
  if (/^MatMulInteger/.test(kind)) return 2 * product(shape(inputs)) * shape(outputs).at(-1);
  if (kind !== "DynamicQuantizeLSTM") return 0;
  // Four gates, each from the input and the last state.
  return 2 * product(shape(outputs)) * 4 * (shape(inputs).at(-1) + shape(outputs).at(-1));
}

/** Padding is work that nobody asked for, so it does not count. */
function unpadded({ lengths, words }) {
  return lengths ? lengths.data.reduce((a, b) => a + b) / (words.dims[0] * words.dims[1]) : 1;
}

function sampleOperations({ loaded, samples }, index) {
  const prefix = `${report}-${index}-`;
  const session = new Session();
  session.loadModel(...loaded.slice(0, -1), { ...loaded.at(-1), enableProfiling: true, profileFilePrefix: prefix });
  for (const call of samples) session.run(...call);
  session.endProfiling();
  const profile = fs.readdirSync(path.dirname(prefix)).find((name) => name.startsWith(path.basename(prefix)));
  let [operations, call] = [0, 0];
  for (const { name, args } of JSON.parse(fs.readFileSync(path.join(path.dirname(prefix), profile), "utf8"))) {
    if (name === "model_run") call++;
    if (name.endsWith("_kernel_time")) operations += operationsOf(args) * unpadded(samples[call][0]);
  }
  return operations;
}

process.on("exit", () => {
  const seconds = processSeconds() - start;
  const measured = models.map((model, index) => ({
    bytes: model.loaded[2],
    seconds: model.seconds,
    operationsPerSecond: model.samples.length > 0 ? sampleOperations(model, index) / model.sampleSeconds : 0,
  }));
  fs.writeFileSync(report, JSON.stringify({ seconds, models: measured }));
});
