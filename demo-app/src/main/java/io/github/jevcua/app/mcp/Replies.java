package io.github.jevcua.app.mcp;

import dev.langchain4j.data.message.Content;
import dev.langchain4j.data.message.ImageContent;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.service.tool.ToolExecutionResult;
import io.github.jevcua.core.internal.Json;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Tools' replies, as MCP carries them. */
final class Replies {
    private Replies() {}

    static CallToolResult of(ToolExecutionResult result) {
        return reply(
                result.isError(),
                result.resultContents().stream().map(Replies::content).toList());
    }

    static CallToolResult json(Record reply) {
        return reply(false, List.of(text(Json.write(reply))));
    }

    static CallToolResult error(String message) {
        return reply(true, List.of(text(Json.write(Map.of("error", message)))));
    }

    static CallToolResult noted(CallToolResult reply, String note) {
        return joined(reply, reply(false, List.of(text(note))));
    }

    /** An error if the first is one. */
    static CallToolResult joined(CallToolResult first, CallToolResult second) {
        return reply(
                first.isError(),
                Stream.concat(first.content().stream(), second.content().stream())
                        .toList());
    }

    private static CallToolResult reply(boolean error, List<McpSchema.Content> content) {
        return CallToolResult.builder().isError(error).content(content).build();
    }

    private static McpSchema.Content content(Content content) {
        return content instanceof ImageContent picture
                ? McpSchema.ImageContent.builder(
                                picture.image().base64Data(), picture.image().mimeType())
                        .build()
                : text(((TextContent) content).text());
    }

    private static McpSchema.Content text(String text) {
        return McpSchema.TextContent.builder(text).build();
    }
}
