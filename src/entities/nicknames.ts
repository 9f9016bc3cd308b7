import { append } from "./lists.js";

// A given name, then its short forms.
const NICKNAMES = `abigail abby, abraham abe, albert al bert, alexander alex alec sandy sasha, alexandra alex sasha,
  alfred al alf alfie fred, amanda mandy, andrew andy drew, angela angie, anthony tony, antony tony, archibald archie,
  arnold arnie, arthur art, barbara barb, benjamin ben benny, bernard bernie, bradley brad, catherine cathy kate cate,
  charles charlie chuck, charlotte lottie, christina chris tina, christine chris, christopher chris kit,
  clifford cliff, cynthia cindy, daniel dan danny, david dave davy, deborah debbie deb, dennis denny, desmond des,
  donald don donnie, dorothy dot dolly, douglas doug, edmund ed, edward ed eddie ted teddy ned, edwin ed,
  eleanor ellie nell, elizabeth liz lizzie lizzy beth betty betsy eliza, eugene gene, frances fran, francis frank,
  franklin frank, frederick fred freddie freddy, gabriel gabe, geoffrey geoff, gerald gerry jerry, gerard gerry,
  gillian gill, gregory greg, harold hal harry, henry hank harry hal, herbert herb, jacob jake, jacqueline jackie,
  james jim jimmy jamie, jeffrey jeff, jennifer jen jenny, jerome jerry, jessica jess, john jack johnny,
  jonathan jon jonny, joseph joe joey, josephine jo josie, joshua josh, judith judy, katherine kate katie kathy kitty,
  kathleen kathy kate, kathryn kate kathy, kenneth ken kenny, kimberly kim, laurence larry, lawrence larry,
  leonard len lenny, louis lou, margaret maggie meg peggy, martin marty, matthew matt, maximilian max,
  melvin mel, michael mike mick mickey, mitchell mitch, nathan nate, nathaniel nat nate, nicholas nick nicky,
  norman norm, oliver ollie, pamela pam, patricia pat patty trish, patrick pat paddy, penelope penny, peter pete,
  philip phil, phillip phil, randall randy, raymond ray, rebecca becky, reginald reg reggie,
  richard dick rick ricky rich richie, robert bob bobby rob robbie, rodney rod, ronald ron ronnie, rudolph rudy,
  russell russ, samantha sam, samuel sam sammy, sandra sandy, sidney sid, stanley stan, stephen steve, steven steve,
  stuart stu, susan sue susie, terence terry, theodore ted teddy theo, thomas tom tommy, timothy tim,
  valerie val, victor vic, victoria vicky, vincent vince, virginia ginny, walter walt wally,
  william bill billy will willie willy, zachary zach zack`;

const FULL_NAMES = new Map<string, string[]>();
for (const entry of NICKNAMES.split(",")) {
  const [full, ...nicknames] = entry.trim().split(/\s+/);
  for (const nickname of nicknames) append(FULL_NAMES, nickname, full);
}

/** The given names that a lower-case nickname may stand for. */
export function fullNamesOf(nickname: string): readonly string[] {
  return FULL_NAMES.get(nickname) ?? [];
}

/** Whether either lower-case name is short for the other. */
export function areNicknames(a: string, b: string): boolean {
  return fullNamesOf(a).includes(b) || fullNamesOf(b).includes(a);
}
