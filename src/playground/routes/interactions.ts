import {
  InteractionResponseType as Callback,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord.js';
import { z } from 'zod';
import { ApiError, checked, invalidBody } from '../api/errors.ts';
import { HiddenLimits } from '../api/rate-limits.ts';
import type { ApiRequest, Routes } from '../api/request.ts';
import { hasBot } from '../client/installs.ts';
import { ANSWER_WITHIN, TOKEN_LIFETIME } from '../client/interactions.ts';
import { choices } from '../schemas/commands.ts';
import { modalBody } from '../schemas/modals.ts';
import type { Answer, Interaction } from '../world/model.ts';
import { BOT, type Message } from '../world/model.ts';
import { messagePayload } from '../world/payloads.ts';
import { may } from '../world/permissions.ts';
import type { World } from '../world/world.ts';
import { editWithDraft, postDraft, readDraft } from './drafts.ts';

const FOLLOW_UPS_WITHOUT_BOT = 5;

const REPLIES = [Callback.ChannelMessageWithSource, Callback.DeferredChannelMessageWithSource];
const UPDATES = [Callback.DeferredMessageUpdate, Callback.UpdateMessage];

const CALLBACKS: Partial<Record<InteractionType, Callback[]>> = {
  [InteractionType.ApplicationCommand]: [...REPLIES, Callback.Modal],
  [InteractionType.MessageComponent]: [...REPLIES, ...UPDATES, Callback.Modal],
  [InteractionType.ModalSubmit]: [...REPLIES, ...UPDATES],
  [InteractionType.ApplicationCommandAutocomplete]: [Callback.ApplicationCommandAutocompleteResult],
};

const callbackBody = z.object({ type: z.enum(Callback), data: z.unknown().optional() });
const suggestions = z.object({ choices });
const deferral = z.object({ flags: z.literal([0, MessageFlags.Ephemeral]).optional() }).optional();

export function interactionRoutes(world: World): Routes {
  const payload = (message: Message) => messagePayload(message, world.origin);
  const limits = new HiddenLimits(() => world.now());

  function answer(interaction: Interaction, { body, uploads }: ApiRequest): Answer {
    const { type, data } = checked(callbackBody, body);
    if (!CALLBACKS[interaction.type]?.includes(type) || (UPDATES.includes(type) && !interaction.originalId))
      throw invalidBody(['type'], `The stand-in takes no callback of type ${type} for this interaction`);
    const { channel } = interaction;
    if (!world.channels.has(channel.id)) throw new ApiError(10003);
    switch (type) {
      case Callback.ChannelMessageWithSource: {
        const draft = readDraft(data, uploads);
        return { type, message: postDraft(world, channel, draft, answering(interaction, draft.flags)) };
      }
      case Callback.DeferredChannelMessageWithSource: {
        const parts = answering(interaction, checked(deferral, data)?.flags);
        return { type, message: world.post({ channel, author: BOT, thinking: true, ...parts }) };
      }
      case Callback.UpdateMessage: {
        const draft = readDraft(data, uploads);
        const old = owned(interaction);
        // Reports disagree on whether pictures stay when `attachments` is left out. The stand-in assumes the worst.
        return {
          type,
          message: editWithDraft(world, draft.attachments ? old : { ...old, pictures: [] }, draft),
        };
      }
      case Callback.DeferredMessageUpdate:
        return { type, message: channel.messages.get(interaction.originalId ?? '') };
      case Callback.Modal: {
        const message = channel.messages.get(interaction.originalId ?? '');
        return { type, modal: { ...checked(modalBody, data), channel, message } };
      }
      default:
        return { type, ...checked(suggestions, data) };
    }
  }

  function webhook(token: string): Interaction {
    const interaction = world.interactions.get(token);
    if (!interaction?.answered || world.now() - interaction.createdAt > TOKEN_LIFETIME)
      throw new ApiError(50027);
    if (!hasBot(interaction.channel) && !interaction.installer) throw new ApiError(10015);
    if (!world.channels.has(interaction.channel.id)) throw new ApiError(10003);
    return interaction;
  }

  return {
    'POST /interactions/*/*/callback': (request, id, token) => {
      const interaction = world.interactions.get(token);
      if (interaction?.id !== id) throw new ApiError(10062);
      if (interaction.answered) throw new ApiError(40060);
      if (!interaction.deliver || world.now() - interaction.createdAt > ANSWER_WITHIN)
        throw new ApiError(10062);
      const given = answer(interaction, request);
      const { type, message } = given;
      interaction.answered = true;
      interaction.originalId = message?.id;
      world.emit('change');
      interaction.deliver(given);
      if (request.query.get('with_response') !== 'true') return undefined;
      const hasMessage = type === Callback.ChannelMessageWithSource || type === Callback.UpdateMessage;
      return {
        interaction: {
          id,
          type: interaction.type,
          response_message_id: message?.id,
          response_message_loading: Boolean(message?.thinking),
          response_message_ephemeral: Boolean(message?.privateTo),
        },
        resource: {
          type,
          message: message && (hasMessage || message.thinking) ? payload(message) : undefined,
        },
      };
    },

    [`POST /webhooks/${BOT.id}/*`]: (request, token) => {
      const interaction = webhook(token);
      const { channel } = interaction;
      const draft = readDraft(request.body, request.uploads);
      const original = channel.messages.get(interaction.originalId ?? '');
      if (original?.thinking) return payload(editWithDraft(world, original, draft));
      if (!hasBot(channel) && interaction.followUps >= FOLLOW_UPS_WITHOUT_BOT) throw new ApiError(40094);
      limits.countFollowUp(request, channel.id);
      const message = postDraft(world, channel, draft, answering(interaction, draft.flags));
      interaction.followUps++;
      return payload(message);
    },

    [`GET /webhooks/${BOT.id}/*/messages/*`]: (_, token, id) => payload(owned(webhook(token), id)),

    [`PATCH /webhooks/${BOT.id}/*/messages/*`]: ({ body, uploads }, token, id) =>
      payload(editWithDraft(world, owned(webhook(token), id), readDraft(body, uploads))),

    [`DELETE /webhooks/${BOT.id}/*/messages/*`]: (_, token, id) => {
      world.deleteMessage(owned(webhook(token), id));
      return undefined;
    },
  };
}

function answering(interaction: Interaction, flags?: number | null): Pick<Message, 'cause' | 'privateTo'> {
  const { id, user, commandName, installer, channel } = interaction;
  const mustBePrivate = !hasBot(channel) && !may(channel, user, PermissionFlagsBits.UseExternalApps);
  const privateTo = mustBePrivate || (flags ?? 0) & MessageFlags.Ephemeral ? user : undefined;
  return { cause: { id, user, commandName, installer }, privateTo };
}

/** A token reaches its original message and its own follow-ups. */
function owned({ channel, originalId = '', id: interactionId }: Interaction, id = '@original'): Message {
  const message = channel.messages.get(id === '@original' ? originalId : id);
  if (!message || (message.id !== originalId && message.cause?.id !== interactionId))
    throw new ApiError(10008);
  return message;
}
