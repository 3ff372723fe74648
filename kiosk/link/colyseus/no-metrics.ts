// The build puts this in place of PM2's agent, which Colyseus would otherwise start.
export default { metric() {} };
