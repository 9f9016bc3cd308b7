import edu.washington.cs.knowitall.commonlib.Range;
import edu.washington.cs.knowitall.extractor.ReVerbExtractor;
import edu.washington.cs.knowitall.extractor.conf.ReVerbOpenNlpConfFunction;
import edu.washington.cs.knowitall.nlp.OpenNlpSentenceChunker;
import edu.washington.cs.knowitall.nlp.extraction.ChunkedExtraction;
import java.nio.file.Files;
import java.nio.file.Path;

/** ReVerb's triples for a file of one sentence a line, in the form that ../triples.ts reads. */
public class Triples {
  public static void main(String[] arguments) throws Exception {
    var chunker = new OpenNlpSentenceChunker();
    var extractor = new ReVerbExtractor();
    var confidence = new ReVerbOpenNlpConfFunction();
    var lines = Files.readAllLines(Path.of(arguments[0]));
    for (int row = 0; row < lines.size(); row++) {
      var sentence = chunker.chunkSentence(lines.get(row));
      for (var triple : extractor.extract(sentence)) {
        var out = new StringBuilder(row + "\t" + confidence.getConf(triple));
        out.append("\t" + span(triple.getArgument1()) + "\t" + span(triple.getArgument2()));
        for (int token : triple.getRelation().getRange()) {
          Range word = sentence.getOffsets().get(token);
          out.append("\t" + word.getStart() + " " + word.getEnd() + " " + sentence.getPosTag(token));
        }
        System.out.println(out);
      }
    }
  }

  static String span(ChunkedExtraction phrase) {
    var offsets = phrase.getSentence().getOffsets();
    Range tokens = phrase.getRange();
    return offsets.get(tokens.getStart()).getStart() + " " + offsets.get(tokens.getEnd() - 1).getEnd();
  }
}
