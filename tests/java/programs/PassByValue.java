/** A method gets a copy of the reference, not of the object. */
public class PassByValue {
    static class Box implements Cloneable {
        int[] content = {1};

        @Override
        public Box clone() {
            try {
                return (Box) super.clone();
            } catch (CloneNotSupportedException e) {
                throw new AssertionError(e);
            }
        }
    }

    static void change(Box box, StringBuffer text, String word, char[] letters) {
        box.content[0]++;
        box = null;
        text.append("!").reverse();
        text = new StringBuffer("lost");
        word += "!";
        letters[0] = Character.toUpperCase(letters[0]);
        System.gc();
    }

    public static void main(String[] args) {
        Box box = new Box();
        Box shallow = box.clone();
        StringBuffer text = new StringBuffer("abc");
        String word = "abc";
        char[] letters = word.toCharArray();
        change(box, text, word, letters);
        System.out.println(shallow.content[0] + " " + text + " " + word + " " + String.valueOf(letters));
    }
}
