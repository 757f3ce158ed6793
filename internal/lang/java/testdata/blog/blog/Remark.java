package blog;
@lombok.Data public class Remark { String words; }
