/** A reason not to start that whoever runs the bot can cure. It is printed as one line, with no stack. */
export class StartError extends Error {}
