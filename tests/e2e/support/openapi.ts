import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import type { ApiRequest } from '../../../src/playground/api/request.ts';

/** Gives a function that says how a request departs from Discord's OpenAPI schema, if it does. */
export function schemaChecker(file: string) {
  const spec = JSON.parse(readFileSync(file, 'utf8'));
  const { schemas } = spec.components;
  // Discord's documentation, which wins over its schema, gives these bit sets as strings.
  schemas.ApplicationCommandUpdateRequest.properties.default_member_permissions.type.push('string');
  schemas.ApplicationOAuth2InstallParams.properties.permissions.type.push('string');
  const ajv = new Ajv2020({
    strict: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
  });
  addFormats(ajv).addFormat('snowflake', /^\d+$/).addFormat('nonce', true).addSchema(spec, 'discord');
  // Literal segments sort first, so `@original` is tried before `{message_id}`.
  const templates = Object.keys(spec.paths)
    .sort()
    .map((template) => ({ template, pattern: new RegExp(`^${template.replace(/\{\w+\}/g, '[^/]+')}$`) }));

  return ({ method, path, body }: Pick<ApiRequest, 'method' | 'path' | 'body'>) => {
    const verb = method.toLowerCase();
    const { template } = templates.find((it) => it.pattern.test(path) && spec.paths[it.template][verb]) ?? {};
    if (!template) return 'Discord has no such route';
    if (body === undefined) return undefined;
    const pointer = ['paths', template, verb, 'requestBody', 'content', 'application/json', 'schema']
      .map((part) => encodeURIComponent(part.replaceAll('/', '~1')))
      .join('/');
    const validate = ajv.getSchema(`discord#/${pointer}`);
    if (!validate) return 'Discord takes no body here';
    return validate(body) ? undefined : ajv.errorsText(validate.errors);
  };
}
