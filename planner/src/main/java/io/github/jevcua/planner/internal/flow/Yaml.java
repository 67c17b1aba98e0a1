package io.github.jevcua.planner.internal.flow;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.github.jevcua.core.internal.Json;
import java.io.StringReader;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** YAML as JSON in which every value stays text, so that 01234, 1.10 and NO reach a form as they were written. */
final class Yaml {
    private static final int MAX_DEPTH = 20;

    /** Inside braces or brackets YAML would take a reference's own braces for a map, so they are hidden from it. */
    private static final Pattern REFERENCE = Pattern.compile("\\$\\{([^{}\\n]*)}");

    private static final char OPEN = '\ue000';
    private static final char CLOSE = '\ue001';

    private Yaml() {}

    static String toJson(String yaml) {
        LoaderOptions options = new LoaderOptions();
        options.setNestingDepthLimit(MAX_DEPTH);
        options.setMaxAliasesForCollections(0);
        String hidden = REFERENCE.matcher(yaml).replaceAll("\\$" + OPEN + "$1" + CLOSE);
        try {
            Node root = new org.yaml.snakeyaml.Yaml(options).compose(new StringReader(hidden));
            return root == null ? "{}" : json(root).toString();
        } catch (MarkedYAMLException e) {
            // Its own message quotes the text, which may hold a secret.
            throw new IllegalArgumentException(
                    "The flow's YAML is broken at line "
                            + (e.getProblemMark().getLine() + 1) + ", column "
                            + (e.getProblemMark().getColumn() + 1)
                            + ". Indent with spaces, and put single quotes around a text that has a colon or begins with a quote.");
        } catch (YAMLException e) {
            throw new IllegalArgumentException("The flow's YAML nests more than " + MAX_DEPTH
                    + " deep, repeats a list or map by an alias, or holds a control character. Write it out plainly.");
        }
    }

    private static JsonNode json(Node node) {
        if (node instanceof ScalarNode scalar) {
            return scalar.getTag().equals(Tag.NULL) ? NullNode.getInstance() : TextNode.valueOf(text(scalar));
        }
        if (node instanceof SequenceNode sequence) {
            ArrayNode list = Json.MAPPER.createArrayNode();
            sequence.getValue().forEach(item -> list.add(json(item)));
            return list;
        }
        ObjectNode map = Json.MAPPER.createObjectNode();
        for (NodeTuple field : ((MappingNode) node).getValue()) {
            if (!(field.getKeyNode() instanceof ScalarNode name)
                    || map.replace(text(name), json(field.getValueNode())) != null) {
                throw new IllegalArgumentException(
                        "Line " + (field.getKeyNode().getStartMark().getLine() + 1)
                                + " of the flow repeats a name, or has none. Begin each step with a dash.");
            }
        }
        return map;
    }

    private static String text(ScalarNode scalar) {
        return scalar.getValue().replace("$" + OPEN, "${").replace(CLOSE, '}');
    }
}
