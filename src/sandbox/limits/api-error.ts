/** An answer with which Discord turns a request down. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: number;
  readonly body: object;

  /** `detail` goes into `message` for people; `body` keeps to Discord's shape. */
  constructor(status: number, code: number, message: string, detail?: { text: string; errors: object }) {
    super(detail ? `${message}: ${detail.text}` : message);
    this.name = "ApiError";
    this.status = status;
    this.code = code;
    this.body = { message, code, errors: detail?.errors };
  }
}
