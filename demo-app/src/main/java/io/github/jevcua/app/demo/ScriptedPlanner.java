package io.github.jevcua.app.demo;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.Status;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.Payload;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Stands in for the demo's planner when there is no key. It makes the tool calls that a chat model would: for each app a
 * look, and then typed steps.
 */
public final class ScriptedPlanner implements ChatModel {
    private static final List<String> KEYS = List.of("6", "+", "7", "=");

    private final Platform platform;
    private final String document;

    public ScriptedPlanner(Platform platform, String document) {
        this.platform = platform;
        this.document = document;
    }

    @Override
    public ChatResponse doChat(ChatRequest request) {
        List<String> replies = request.messages().stream()
                .filter(ToolExecutionResultMessage.class::isInstance)
                .map(message -> ((ToolExecutionResultMessage) message).text())
                .toList();
        AiMessage answer;
        try {
            answer = next(replies);
        } catch (NoSuchElementException stuck) {
            answer = AiMessage.from("I could not finish. " + stuck.getMessage());
        }
        return ChatResponse.builder().aiMessage(answer).build();
    }

    private AiMessage next(List<String> replies) {
        return switch (replies.size()) {
            case 0 -> call("observe", Map.of("app", platform.calculator));
            case 1 -> call("executeSubtask", add());
            case 2 -> {
                completed(replies.get(1));
                yield call("observe", Map.of("app", document));
            }
            case 3 -> call("executeSubtask", save(result(replies), replies.get(2)));
            default -> {
                completed(replies.get(3));
                yield AiMessage.from("6 + 7 is " + result(replies) + ", and it is saved in " + document + ".");
            }
        };
    }

    private Subtask add() {
        // A Mac has one calculator, which keeps its last number.
        Stream<String> clear = platform == Platform.MACOS ? Stream.of("C") : Stream.empty();
        return Subtask.builder()
                .goal("Add 6 and 7")
                .steps(Stream.concat(clear, KEYS.stream())
                        .map(Instruction::click)
                        .toList())
                .verify("The display shows 13")
                .read("result", "the number on the display")
                .build();
    }

    /** A document has no label, so its id is the target. */
    private static Subtask save(String result, String outline) {
        return Subtask.builder()
                .goal("Save the result")
                .step(Instruction.set(shown("(#e\\d+) text area", outline), result))
                .step(Instruction.press("MOD+S"))
                .verify("The document shows \"" + result + "\"")
                .verify("The window title has no \"*\"")
                .build();
    }

    private static String shown(String pattern, String outline) {
        Matcher found = Pattern.compile(pattern, Pattern.CASE_INSENSITIVE).matcher(outline);
        if (!found.find()) {
            throw new NoSuchElementException("The look did not show what I need: " + outline);
        }
        return found.group(1);
    }

    private static String result(List<String> replies) {
        return Objects.requireNonNull(
                completed(replies.get(1)).get("values").get("result").text());
    }

    private static Payload completed(String reply) {
        Payload fields = Payload.parse(reply, "the tool's reply");
        if (!Status.SUBTASK_COMPLETE.name().equals(fields.get("status").text())) {
            throw new NoSuchElementException(
                    Objects.requireNonNullElse(fields.get("reason").text(), reply));
        }
        return fields;
    }

    private static AiMessage call(String tool, Object arguments) {
        return AiMessage.from(ToolExecutionRequest.builder()
                .id(UUID.randomUUID().toString())
                .name(tool)
                .arguments(Json.write(arguments))
                .build());
    }
}
